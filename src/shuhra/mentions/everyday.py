"""Words that questions use in their ordinary sense. A name made only of these needs a cue to count.

Arabic words are written without the article.
"""

from shuhra.mentions.cues import word_list

_ENGLISH = """
    god allah prophet prophets messenger islam islamic muslims arab arabs arabic english persian quran koran
    verse verses chapter message letter letters history life lives law laws faith belief language literature
    poetry poems medicine logic philosophy science sciences religion religious prayer prayers fasting marriage
    people man men woman women mother father children world time day days night year years story stories
    soul spirit heart love death good best great new old first last one two three way path light beginning end
    view views opinion position meaning question answer ruling rulings report translation edition
    sufi sunni shia hanafi maliki hanbali salafi
"""

_TRANSLITERATED = """
    hadith hadeeth sunna sunnah sharia shariah fiqh tafsir tafseer aqida aqidah aqeedah tawhid tawheed iman
    ihsan salat salah zakat zakah sawm hajj umra umrah jihad dua dhikr adhkar wudu ghusl tayammum nikah talaq
    riba halal haram fatwa ijma qiyas ijtihad taqlid bida bidah shirk kufr taqwa tawba sabr zuhd adab akhlaq
    ramadan eid id fitr adha sura surah ayah ayat sahih hasan daif isnad jannah jinn qadar qadr laylat
    ahl bayt sahaba salaf umma ummah madhhab nafs ruh shifa hidaya hidayah nur noor
"""

_ARABIC = """
    الله رب نبي أنبياء رسول رسل إسلام إسلامي إسلامية مسلمين مسلمون مؤمن قرآن كريم آية آيات سورة حديث أحاديث
    سنة نبوي نبوية صحابة سلف أهل بيت أمة عرب عربي عربية لغة دين دنيا آخرة جنة نار قبر قيامة ساعة أشراط
    ملائكة جن شيطان إيمان توحيد عقيدة شرك كفر بدعة بدع قدر قضاء شفاعة أسماء صفات حسنى أركان أصول شروط
    صلاة صلوات جمعة جماعة عيد عيدين وتر تراويح قيام ليل ليلة يوم وضوء طهارة غسل أذان صوم صيام رمضان زكاة
    صدقة حج عمرة مناسك جهاد نكاح زواج طلاق ميراث بيع ربا مال أموال خراج وقف حلال حرام جنائز حجاب
    حكم أحكام فضل فضائل آداب أدب أخلاق حقوق حق صفة معنى معاني أسباب سبب نزول تفسير إعراب إعجاز قصص قصة
    فقه علم علوم طلب عمل أعمال إجماع قياس اجتهاد تقليد خلاف اختلاف فتوى فتاوى مسائل قواعد مقاصد شريعة
    ناسخ منسوخ ذكر أذكار دعاء توبة صبر شكر زهد ورع تقوى إخلاص توكل خوف رجاء محبة حب نية كبائر ذنوب
    بر والدين أم أب ولد أولاد مرأة نساء رجل رجال ناس إنسان نفس روح قلب قلوب عقل موت حياة صلة رحم
    أمر معروف نهي منكر ترغيب ترهيب داء دواء طب شفاء هداية نجاة سعادة حكمة عدل إنصاف
    رسالة رسائل تاريخ سيرة مقدمة تمهيد بداية نهاية مجموع جامع كامل كافي صحيح ضعيف مختصر ملخص شرح بيان
    قانون نظام سياسة دولة حيوان أغاني أيام أعلام فوائد فروق فرق تعريفات ميزان قاموس معجم فهرست تذكرة
    زجاج فراء مبرد نظام معلم خطيب
    شعر شعراء أمثال منطق فلسفة بلاغة نحو عين كتاب مدونة إصابة أساس منهج طريق تربية تعليم كبير صغير
"""

EVERYDAY = word_list(f"{_ENGLISH} {_TRANSLITERATED} {_ARABIC}")
