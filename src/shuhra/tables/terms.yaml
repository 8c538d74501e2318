# The closed lists that an author's `school`, `tradition`, `theology`, `fields` and `regions` are chosen from.
# Ids are permanent. After a change, run `python schema/generate.py`.

schools:
  hanafi:
    ar: الحنفية
    en: Hanafi
    nisba: الحنفي
  maliki:
    ar: المالكية
    en: Maliki
    nisba: المالكي
  shafii:
    ar: الشافعية
    en: Shafi'i
    nisba: الشافعي
  hanbali:
    ar: الحنابلة
    en: Hanbali
    nisba: الحنبلي
  zahiri:
    ar: الظاهرية
    en: Zahiri
  jafari:
    ar: الجعفرية
    en: Ja'fari
  zaydi:
    ar: الزيدية
    en: Zaydi
  ibadi:
    ar: الإباضية
    en: Ibadi
  ismaili:
    ar: الإسماعيلية
    en: Ismaili

traditions:
  sunni:
    ar: أهل السنة
    en: Sunni
  twelver:
    ar: الإمامية الاثنا عشرية
    en: Twelver
  zaydi:
    ar: الزيدية
    en: Zaydi
  ismaili:
    ar: الإسماعيلية
    en: Ismaili
  ibadi:
    ar: الإباضية
    en: Ibadi
  mutazili:
    ar: المعتزلة
    en: Mu'tazili
  christian:
    ar: المسيحية
    en: Christian
  jewish:
    ar: اليهودية
    en: Jewish

theologies:
  ashari:
    ar: الأشاعرة
    en: Ash'ari
  maturidi:
    ar: الماتريدية
    en: Maturidi
  athari:
    ar: الأثرية
    en: Athari
  mutazili:
    ar: المعتزلة
    en: Mu'tazili
  imami:
    ar: الإمامية
    en: Imami
  zaydi:
    ar: الزيدية
    en: Zaydi
  ismaili:
    ar: الإسماعيلية
    en: Ismaili
  ibadi:
    ar: الإباضية
    en: Ibadi

fields:
  jurist:
    ar: فقيه
    en: Jurist
  legal-theorist:
    ar: أصولي
    en: Legal theorist
  traditionist:
    ar: محدث
    en: Traditionist
  exegete:
    ar: مفسر
    en: Exegete
  reciter:
    ar: مقرئ
    en: Qur'an reciter
  theologian:
    ar: متكلم
    en: Theologian
  sufi:
    ar: صوفي
    en: Sufi
  ascetic:
    ar: زاهد
    en: Ascetic
  preacher:
    ar: واعظ
    en: Preacher
  philosopher:
    ar: فيلسوف
    en: Philosopher
  logician:
    ar: منطقي
    en: Logician
  historian:
    ar: مؤرخ
    en: Historian
  genealogist:
    ar: نسابة
    en: Genealogist
  geographer:
    ar: جغرافي
    en: Geographer
  traveller:
    ar: رحالة
    en: Traveller
  bibliographer:
    ar: مفهرس
    en: Bibliographer
  grammarian:
    ar: نحوي
    en: Grammarian
  philologist:
    ar: لغوي
    en: Philologist
  rhetorician:
    ar: بلاغي
    en: Rhetorician
  litterateur:
    ar: أديب
    en: Litterateur
  poet:
    ar: شاعر
    en: Poet
  physician:
    ar: طبيب
    en: Physician
  mathematician:
    ar: رياضي
    en: Mathematician
  astronomer:
    ar: فلكي
    en: Astronomer
  alchemist:
    ar: كيميائي
    en: Alchemist
  naturalist:
    ar: عالم طبيعة
    en: Naturalist
  musician:
    ar: موسيقي
    en: Musician
  translator:
    ar: مترجم
    en: Translator
  statesman:
    ar: رجل دولة
    en: Statesman
  thinker:
    ar: مفكر
    en: Modern thinker

regions:
  arabia:
    ar: جزيرة العرب
    en: Arabia
  hijaz:
    ar: الحجاز
    en: Hijaz
    within: arabia
  najd:
    ar: نجد
    en: Najd
    within: arabia
  yemen:
    ar: اليمن
    en: Yemen
    within: arabia
  oman:
    ar: عمان
    en: Oman
    within: arabia
  eastern-arabia:
    ar: شرق الجزيرة العربية
    en: Eastern Arabia
    within: arabia
  syria:
    ar: الشام
    en: Greater Syria
  palestine:
    ar: فلسطين
    en: Palestine
    within: syria
  iraq:
    ar: العراق
    en: Iraq
  jazira:
    ar: الجزيرة الفراتية
    en: Upper Mesopotamia
  egypt:
    ar: مصر
    en: Egypt
  iran:
    ar: إيران
    en: Iran
  khurasan:
    ar: خراسان
    en: Khurasan
    within: iran
  central-asia:
    ar: آسيا الوسطى
    en: Central Asia
  caucasus:
    ar: القوقاز
    en: Caucasus
  anatolia:
    ar: الأناضول
    en: Anatolia
  south-asia:
    ar: جنوب آسيا
    en: South Asia
  southeast-asia:
    ar: جنوب شرق آسيا
    en: Southeast Asia
  maghrib:
    ar: بلاد المغرب
    en: Maghrib
  ifriqiya:
    ar: إفريقية
    en: Ifriqiya
    within: maghrib
  morocco:
    ar: المغرب الأقصى
    en: Morocco
    within: maghrib
  andalus:
    ar: الأندلس
    en: al-Andalus
  sub-saharan-africa:
    ar: أفريقيا جنوب الصحراء
    en: Sub-Saharan Africa
  west-africa:
    ar: غرب أفريقيا
    en: West Africa
    within: sub-saharan-africa
  east-africa:
    ar: شرق أفريقيا
    en: East Africa
    within: sub-saharan-africa
  europe:
    ar: أوروبا
    en: Europe
  americas:
    ar: الأمريكتان
    en: The Americas
