"""The small words that tell a name from its surroundings. None of them stands for an author or a book.

Write a word once, in its plain form: marks and case are folded, and Arabic words are also found
behind و ف ب ل ك.
"""

from shuhra.text import fold


def word_list(text: str) -> frozenset[str]:
    """The folded words of a text. على keeps its last letter, which alone tells it from a given name."""
    return frozenset(word if word == "على" else fold(word) for word in text.split())


#: Articles and joints of a transliterated name. They carry no meaning of their own.
PARTICLES = word_list("""
    al el ul an ar as ash at az ad adh ath wa wal ve fi fil li lil bi bil ala ila min i
    ud us un ur ut uz ush e be l ed en er es et ez vel ven
""")
#: Of those, the ones that are English words too unless a hyphen follows.
ALSO_ENGLISH = word_list("an as at ad ash i")
SON = word_list("ibn ibnu ibni ibnul bin b ben ابن بن")
FATHER = word_list("abu abi aba abou ebu abul أبو أبي أبا")
#: Halves of compounds, which are written joined or apart.
DIN = word_list("din deen uddin الدين")
HALVES = DIN | word_list("abd abdul abdel abdur عبد")

#: May stand inside a name, but neither starts nor ends one.
LINKS = word_list("the of and on to for in from a with في على عن من إلى بين و لما لمن مع")

#: Ends a name.
STOPS = word_list("""
    what which who whom whose when where why how is are was were be been being am do does did done has have
    had can could will would shall should may might must not no nor or but if then than that this these those
    there here it its he she they we you me my your our their his her him them us so also too very about
    by into over under after before during while because some any all each every both other such only just
    please tell show give find search list explain compare summarise summarize describe look check need want
    up out like versus vs against regarding concerning between within through per via really ever
    ما ماذا هل كيف متى أين لماذا لم لن لا أي كم هذا هذه ذلك تلك هؤلاء هو هي هم أنا نحن أنت الذي التي الذين
    أن إن أنه أنها أو ثم لكن بل قد لقد كان كانت يكون ليس كل بعض غير حتى إذا لو كما مثل حول قبل بعد منذ
    له لها لي لنا به بها فيه فيها عنه عنها منه منها عليه عليها هنا هناك أيضا فقط جدا يا أريد أحتاج ابحث
    اذكر اشرح لخص قارن اعرض أعطني أخبرني حدثني يوجد أفضل أهم أشهر رحمه رضي صلى تعالى حفظه
""")

#: Comes before a scholar's name, and belongs to the mention.
TITLES = word_list("""
    imam imaam shaykh sheikh shaikh sheik syekh hafiz hafidh qadi allama allamah mawlana maulana mufti
    ayatollah dr الإمام الشيخ شيخ الحافظ القاضي العلامة الدكتور الأستاذ الشاعر المؤرخ الفقيه المحدث
""")

#: Comes before an author: "according to X", "رواه X". Words of OPINION do too.
BEFORE_AUTHOR = word_list("""
    by according did does quote quotes cite cites cited poet scholar jurist historian philosopher
    قال قاله يقول ذكر ذكره يذكر روى رواه أخرج أخرجه صحح صححه ضعف ضعفه حسنه وثقه وافقه خالفه نقل نقله رجح
    رجحه اختار اختاره ذهب يرى عند ألف ألفه صنف كتب مؤلفات مصنفات ترجم ترجمة توفي وفاة تكلم تحدث وصف شرح
    شرحه فسر عرف أورد أورده استدل استشهد انتقد رد أفتى نص أشار قصائد قصيدة شعر تأليف تلاميذ شيوخ
""")
#: In "رأي X في Y", Y is a subject and seldom a title.
OPINION = word_list("رأي آراء موقف قول أقوال كلام مذهب منهج فتوى اختيار نظرية")
#: Comes after an author: "X argues".
AFTER_AUTHOR = word_list("""
    say says said write writes wrote argue argues argued hold holds held think thinks thought
    narrates narrated
    reports reported records recorded mentions mentioned states stated explains explained discusses discussed
    describes described quotes quoted cites graded considers considered رحمه
""")
#: A name after one of these is a common noun: "a X", "كل X".
INDEFINITE = word_list("a an any every each some many most كل أي")

#: Comes before a title, and leaves no doubt that it is one.
BEFORE_TITLE = word_list("book kitab kitaab titled entitled treatise كتاب كتابه كتابي متن منظومة")
#: Comes before a title, but before other things too.
MAYBE_TITLE = word_list("""
    in the of from called read reading open study studying wrote
    في من على شرح مختصر مؤلف صاحب طبعة تحقيق قرأت اقرأ
    انظر راجع
""")
#: What follows is a subject: "عن X".
BEFORE_SUBJECT = word_list("about regarding concerning عن حول حكم فضل معنى مسألة موضوع باب كيفية أهمية")
#: Kinds of book, which name one when an author owns them: "his X", "في Xه".
ENGLISH_KINDS = word_list("history travels")
KINDS_OF_BOOK = ENGLISH_KINDS | word_list("""
    tafsir tafseer sahih saheeh sunan musnad musannaf jami mujam tarikh diwan rihla rihlah risala risalah
    muqaddima muqaddimah fatawa tabaqat sira sirah mukhtasar
    تفسير صحيح سنن مسند مصنف جامع معجم تاريخ ديوان رحلة رسالة مقدمة فتاوى طبقات سيرة مختصر مستدرك ألفية
""")

#: Beside a subject, makes it a genre: "books of X", "X literature", "كتب X".
SHELVES = word_list("""
    books works literature sources texts manuals collections treatises genre category references kutub
    كتب كتبا الكتب مصادر المصادر مراجع المراجع مؤلفات المؤلفات مصنفات المصنفات متون قسم
""")
#: May stand between a word of SHELVES and its subject.
SHELF_JOINTS = word_list("of on in about في عن")

#: Things that are named after people.
PLACES = word_list("""
    hospital university college school academy institute foundation centre center street road avenue square
    mall mosque masjid hotel airport station prize award press library crater
    مستشفى جامعة كلية مدرسة معهد مؤسسة مركز شارع ميدان حي مسجد فندق مطار محطة جائزة مكتبة صيدلية مطعم
""")

#: A subject of several words that has one of these is a genre even with no word of SHELVES.
DISCIPLINES = word_list("fiqh usul ulum mustalah jurisprudence sciences فقه أصول علوم مصطلح")
#: After an author, comes before the book in which he says something.
IN_HIS = word_list("in his her في")
#: With في, comes before a source: "جاء في X".
CITING = word_list("جاء ورد كما قال ابحث انظر وجدت قرأت مذكور")
#: A sentence with one of these is about books.
BOOKISH = word_list("الحديث حديث باب فصل صفحة مجلد جزء طبعة تحقيق مؤلف صاحب شرح مختصر قراءة اقرأ راجع ترجمته")
THE = word_list("the")
#: How the word after a title starts when it gives the author.
ARABIC_BY = ("لل", "لابن", "لابي")
