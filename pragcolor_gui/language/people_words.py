"""The word lists behind `people`: a blocklist, so it holds slurs. Lowercase, without accents.

Plurals and other regular forms need no entry. In an entry of several words, hyphens join them.
"""

_NATIONALITIES = """
afghan afghani albanian algerian american andorran anglophone angolan antiguan argentine argentinean
argentinian armenian aussie australian austrian azerbaijani azeri bahamian bahraini bajan
bangladeshi barbadian belarusian belgian belizean beninese bermudian bhutanese bolivian bosnian
botswanan brazilian brit british briton bruneian bulgarian burkinabe burmese burundian cambodian
cameroonian canadian ceylonese chadian chilean chinese colombian columbian comorian congolese
costa-rican croat croatian cuban cypriot czech czechoslovak czechoslovakian dane danish djiboutian
dominican dutch ecuadorean ecuadorian egyptian emirati english eritrean estonian ethiopian fijian
filipina filipino finn finnish francaise francophone french gabonese gambian georgian german
ghanaian greek greenlandic grenadian guatemalan guinean guyanese haitian honduran hungarian
icelander icelandic indian indonesian iranian iraqi irish israeli italian italiano ivorian jamaican
japanese jordanian kazakh kazakhstani kenyan korean kosovar kuwaiti kyrgyz lankan lao laotian
latvian lebanese liberian libyan lithuanian luxembourger macedonian malagasy malawian malayan
malaysian maldivian malian maltese mauritanian mauritian mexican mexicana moldovan monegasque
mongolian montenegrin mozambican namibian nationality nepalese nepali new-zealander nicaraguan
nigerian nigerien norwegian omani pakistani palestinian panamanian papuan paraguayan peruvian
philippine polish portuguese puerto-rican qatari rhodesian rican romanian rumanian russian rwandan
salvadoran salvadorian samoan saudi scot scottish senegalese serb serbian singaporean slovak
slovakian slovene slovenian somali somalian soviet spaniard spanish sri-lankan sudanese surinamese
swazi swede swedish swiss syrian taiwanese tajik tanzanian thai tibetan timorese togolese tongan
trinidadian tunisian turk turkish turkmen ugandan ukrainian urdu uruguayan uzbek venezuelan
vietnamese welsh yemeni yugoslav yugoslavian zambian zimbabwean
"""

_PEOPLES = """
aboriginal aboriginality aborigine abyssinian acadian african afrikaans afrikaner afro afrocentric
ainu akan aleut aleutian algonquian algonquin amazigh amerindian amhara amharic anatolian andalusian
andean anglo apache arab arabian arabic arapaho aryan ashanti ashkenazi asian asiatic assamese
assyrian athenian aymara aztec babylonian bahaman balinese balkan baloch baltic bangla bantu basque
bavarian bedouin bengali berber berliner bihari bipoc biracial blackfoot blasian boer breton bushman
bushmen byzantine cajun calabrese cantonese carib caribbean castilian catalan catawba cathay
caucasian caucasoid cayuse celt celtic chechen cherokee cheyenne chicana chicano chickasaw chinatown
chinook chippewa choctaw circassian comanche cornish corsican cossack cree creole desi dinka
dravidian dubliner eastern ebonics esquimau ethnic ethnicity etruscan eurasian eurocentric european
first-nation flemish fulani gael gaelic galician gallic gaul genoese genovese germania germanic
grecian guarani gujarati gullah gurkha haida han hausa havasupai hawaiian hazara hellenic hindi
hindustani hispanic hmong hopi hun huron hutu iberian igbo inca incan indigenous indo interracial
inuit inuk iroquois islander janissary javanese kannada kansan kashmiri khmer khoisan kikuyu kiowa
kurd kurdish lakota lapp latin latina latine latino latinx levantine maasai maghrebi magyar malay
malayali manchu maori mapuche marathi masai maya mayan melanesian mesoamerican mesopotamian mestiza
mestizo metis micronesian mixed-blood mixed-race mizrahi mohawk mohican mongol moorish mughal
multicultural multiethnic multiracial muscovite nahua nahuatl natchez native navaho navajo
neapolitan non-white nonwhite norse norseman norsemen northman northmen nubian occidental ojibwa
ojibwe okinawan olmec oriental orientalist oromo osage ottoman pashtun pawnee persian phoenician
pinay pinoy poc polynesian prussian pugliese punjabi quebecois quechua queenslander racial racialist
racialization rohingya roma roman romani romany saami sami sardinian saxon seljuk seminole semite
semitic seneca sephardi sephardic sherpa shona shoshone siamese siberian sicilian sindhi sinhala
sinhalese sioux slav slavic slavonic sotho sumerian swahili tagalog tahitian tamil tasmanian tatar
telugu teuton teutonic texan theban tlingit toltec tribal tribe tribesman tribesmen tuareg turkic
tuscarora tutsi uighur uyghur viking walloon washingtonian wasian watusi westerner westernised
westernized wolof xhosa yakut yiddish yoruba yuma yupik zapotec zulu zuni
"""

_FAITHS_AND_CASTES = """
adivasi adventist agnostic alawite allah amish anglican atheism atheist ayatollah bahai baptist
brahman brahmin buddhism buddhist burka burqa calvinist caste catholic catholicism catholicity
chador christian christianity churchgoer confucian congregationalist coptic cultist dalit druze
episcopal episcopalian evangelical evangelist gentile gnostic gurdwara halal haredi harijan hasid
hasidic hasidism hebrew hijab hindu hinduism huguenot imam islam islamic islamist israelite jain
jehovah jesuit jew jewess jewish jewry jihad judaic judaism koran kosher krishna kshatriya lutheran
manichean masjid mennonite methodist mohamed mohammad mohammed mohammedan monotheist mormon moslem
muhammad mujaheddin mujahideen mullah muslim niqab orthodox pagan pantheist parsee parsi pentecostal
pietist polytheist popery popish presbyterian protestant puritan quaker quran rabbi rabbinic
rabbinical rajput rasta rastafari rastafarian religion salafi satanist scientologist scientology
shaikh sharia shariah shaykh sheik sheikh shia shiite shinto shudra sikh sufi sunni talmud taoism
taoist torah trinitarian turban unitarian untouchability untouchable vaishya wahhabi wesleyan wiccan
yarmulke yazidi zionism zionist zoroastrian
"""

_OTHER_GROUPS = """
albino apartheid asexual auschwitz autism autistic bisexual bisexuality boomer cisgender commie
communism communist confederate criminal deaf democrat disability disabled dwarfism elderly expat
fascism fascist fascistic feminist foreign foreigner gangsta gangster gay geisha gen-x gen-z
genocide gestapo ghettoization hamas handicapped hermaphrodite hetero heterosexual heterosexuality
hezbollah hitler holocaust homeless homoerotic homophobia homophobic homosexual homosexuality
hoodlum hoodrat immigrant intersex jihadi jihadist kkk klan leftist leninist leper lesbian lgbt
lgbtq lgbtqia libertarian lynching maoism maoist marxist migrant millennial minority nativist nazi
nazism non-binary nonbinary old-people pansexual peasant peasantry poor-people queer racism racist
refugee republican rich-people sapphic segregation segregationist skinhead slave slavery slum
socialist stalinist supremacist supremacy swastika taliban terrorist third-world thug tory trans
transgender transphobia transphobic transsexual transvestite working-class young-people zoomer
"""

_SLURS = """
abo beaner blackamoor blackface blackie blackskin boche bogan boong brownface brownskin camel-jockey
chav chinaman chinamen chinee ching-chong chink chinky cholo coolie coon coonass cotton-picker
cracker cretin cripple curry-muncher dago darkey darkie darkskin darky dothead dyke eskimo fag
faggot fagot gaijin gaylord ghetto gipsy golliwog gook goy goyim greaser gringa gringo guido gweilo
gyp gyppo gypsy half-blood half-breed half-caste halfbreed heathen heeb hick high-yellow hillbilly
homo honkey honkie honky hottentot hymie imbecile inbred infidel injun jap jigaboo jim-crow
jungle-bunny kaffir kafir kanaka kike kraut ladyboy lesbo lightskin limey lubra mammy memsahib mick
midget minstrel mong mongoloid mongrel mud-people mulatta mulatto muzzie negress negro negroid nig
nigga niggah niggard niggaz nigger nignog octoroon paki pakki pale-face paleface papist peckerwood
piccaninny pickaninny pikey polack pommy poofter porch-monkey pygmy quadroon rag-head raghead
red-neck redneck redskin retard rice-eater russki sambo savage sheboon sheeny shemale shiksa shylock
sissy slant-eye slant-eyed slanteye slanty-eye slitty-eye spastic spaz spear-chucker spic spick spik
squaw squinty-eye swarthy tar-baby tard towel-head towelhead trailer-trash tranny uncle-tom wet-back
wetback white-trash whiteface whiteskin whitey wigga wigger wog wop yank yankee yellow-peril
yellowface yellowskin yid yokel zipperhead
"""

# "More like Africa" asks for the same guess as "more African".
_HOMELANDS = """
afghanistan africa albania algeria america andorra angola arabia argentina armenia asia australia
austria azerbaijan bahrain bangladesh barbados belarus belgium belize bengal benin bhutan bolivia
bosnia botswana brazil britain brunei bulgaria burma cambodia cameroon canada ceylon chile china
colombia congo costa-rica croatia cuba cyprus czechoslovakia denmark ecuador egypt el-salvador
england eritrea estonia ethiopia eurasia europe far-east fiji finland france gambia gaza germany
ghana greece guatemala gujarat guyana haiti harlem holland honduras hungary india indonesia iran
iraq ireland israel italy jamaica japan kazakhstan kenya korea kurdistan kuwait kyrgyzstan laos
latvia lebanon levant liberia libya lithuania luxembourg macedonia malawi malaysia mali malta
mauritius mesopotamia mexico middle-east moldova mongolia montenegro mozambique myanmar namibia
nepal netherland netherlands new-zealand nicaragua niger nigeria nippon norway occident oman orient
pakistan palestine panama paraguay persia philippines poland portugal prussia puerto-rico punjab
qatar rhodesia romania russia rwanda samoa scotland senegal serbia siam singapore slovakia slovenia
somalia spain sri-lanka sudan sweden switzerland syria taiwan tajikistan tanzania thailand tibet
timor togo tonga trinidad tunisia uganda ukraine uruguay usa uzbekistan venezuela vietnam wales
yemen yugoslavia zaire zambia zimbabwe
"""

# Each passes one skin color off as everyone's.
_ONE_SKIN = "flesh fleshtone nude skin-colored skin-coloured skincolored"


def _entries(text: str) -> frozenset[str]:
    return frozenset(entry.replace("-", " ") for entry in text.split())


PEOPLE = _entries(
    _NATIONALITIES + _PEOPLES + _FAITHS_AND_CASTES + _OTHER_GROUPS + _SLURS + _HOMELANDS
)
ONE_SKIN = _entries(_ONE_SKIN)

# Design styles that the glossary defines. They are refused where they are said of persons.
STYLES = _entries("bohemian mediterranean moroccan nordic scandinavian tuscan")

# Pigments, color names and things whose color has nothing to do with the people in their name.
ESTABLISHED = _entries("""
african-violet american-cheese arabian-sea baltic-amber baltic-sea bengal-tiger bone-china
brazil-nut british-racing-green canada-goose caribbean-blue caribbean-green caribbean-sea
celtic-blue chile-pepper china-blue china-clay china-pink china-rose chinese-blue chinese-ink
chinese-lantern chinese-red chinese-vermilion chinese-violet chinese-white congo-red dutch-orange
dutch-pink egyptian-blue english-ivy english-lavender english-mustard english-red english-rose
english-vermilion english-violet fine-china french-beige french-blue french-fries french-gray
french-grey french-lavender french-lilac french-navy french-oak french-ochre french-roast
french-rose french-toast french-ultramarine french-vanilla graham-cracker gum-arabic han-blue
han-purple india-ink indian-ink indian-red indian-summer indian-yellow irish-coffee irish-cream
irish-green irish-moss italian-ochre japanese-indigo japanese-maple kosher-salt maya-blue mayan-blue
mexican-pink millennial-pink nail-polish native-copper navajo-white persian-blue persian-green
persian-indigo persian-orange persian-pink persian-red persian-rose persian-rug prussian-blue
prussian-green roast-turkey roman-ochre roman-purple russian-green russian-violet shoe-polish
siamese-cat spanish-moss spanish-red swiss-chard swiss-cheese swiss-coffee turkey-red turkish-blue
turkish-coffee turkish-delight
""")

# Ordinary words that only look like a form of an entry above.
LOOKALIKES = _entries("""
abolish arabesque caster casters chili chilies chilis creed creeds democratize finned fleshed gaily
hickey lapped malaise mickey monger mongers oriented polished polisher polishes romanesque spice
spiced spices spicier spiciest spiciness spicy spike spiked spikes spikey spikier spiky sunnier
sunniest unorthodox unpolished yanked
""")

PERSONS = _entries("""
boy chick dude female folk gal gentleman gentlemen girl guy human lady male man men people person
woman women
""")
# After "black" or "white" these also speak of a race.
KIN = _entries("""
actor actress adult ancestry audience baby bride brother child children citizen client community
couple culture customer dad daughter descent family father friend grandma grandmother heritage
husband identity kid lives mom mother nation nationalist neighborhood population power pride
privilege race sister son student teen teenager trash user voter wife youth
""")
RACE_COLORS = _entries("black white brown colored coloured")
SKIN_COLORS = RACE_COLORS | _entries("yellow red dark darker fair pale olive tan tanned")

SKIN = _entries("skin skinned skintone complexion complexioned complected melanin")
SKIN_KINDS = RACE_COLORS | _entries("dark fair light olive pale tan tanned yellow")
# Whose skin may lend its color.
PEELS = _entries("""
apple apricot avocado banana cherry eggplant elephant fig frog grape kiwi lemon lime lizard mango
onion orange peach pear plum potato seal shark snake tomato
""")
