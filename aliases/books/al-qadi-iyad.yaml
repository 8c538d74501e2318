- id: al-shifa-qadi-iyad
  name:
    ar: الشفا بتعريف حقوق المصطفى
    en: al-Shifa bi-Ta'rif Huquq al-Mustafa
  genres:
    - sira
  prominence: 5
  aliases:
    short-title:
      - الشفا
      - الشفاء
    popular-name:
      - الشفاء بتعريف حقوق المصطفى
      - شفاء شريف
    english-title:
      - Muhammad, Messenger of Allah
  editions:
    - shamela: 1753
      canonical: true
      reason: Keeps the chains that the other row omits, and carries al-Shumunni's gloss.
    - shamela: 23645
  review:
    status: model-labelled

- id: ikmal-al-mulim
  name:
    ar: إكمال المعلم بفوائد مسلم
    en: Ikmal al-Mu'lim
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - إكمال المعلم
  editions:
    - shamela: 122406
  relations:
    commentary-on:
      - sahih-muslim
    continuation-of:
      - al-mulim-bi-fawaid-muslim
  review:
    status: model-labelled

- id: tartib-al-madarik
  name:
    ar: ترتيب المدارك وتقريب المسالك
    en: Tartib al-Madarik
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - ترتيب المدارك
  editions:
    - shamela: 31215
      publisher: المغربية
      canonical: true
      reason: The eight-volume Moroccan edition, the one usually cited.
    - shamela: 31316
      editor: أحمد بكير
  review:
    status: model-labelled

- id: mashariq-al-anwar-qadi-iyad
  name:
    ar: مشارق الأنوار على صحاح الآثار
    en: Mashariq al-Anwar ala Sihah al-Athar
  genres:
    - dictionaries
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - مشارق الأنوار
  editions:
    - shamela: 10527
      publisher: المغرب
      canonical: true
      reason: The old Moroccan printing, long the one cited.
    - shamela: 10554
      editor: الشامي
    - shamela: 10005
      publisher: عطاءات العلم
  review:
    status: model-labelled

- id: al-ilma
  name:
    ar: الإلماع إلى معرفة أصول الرواية وتقييد السماع
    en: al-Ilma
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الإلماع
  editions:
    - shamela: 6030
  review:
    status: model-labelled

- id: al-tanbihat-al-mustanbata
  name:
    ar: التنبيهات المستنبطة على الكتب المدونة والمختلطة
    en: al-Tanbihat al-Mustanbata
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - التنبيهات المستنبطة
  editions:
    - shamela: 14253
  relations:
    commentary-on:
      - al-mudawwana
  review:
    status: model-labelled
