- id: tafsir-ibn-badis
  name:
    ar: مجالس التذكير من كلام الحكيم الخبير
    en: Majalis al-Tadhkir min Kalam al-Hakim al-Khabir
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - تفسير ابن باديس
  editions:
    - shamela: 9532
      editor: أحمد شمس الدين
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1416/1995
  ids:
    openiti: 1359CabdHamidIbnBadis.Tafsir
  review:
    status: model-labelled

- id: athar-ibn-badis
  name:
    ar: آثار ابن باديس
    en: Athar Ibn Badis
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 9140
  review:
    status: model-labelled

- id: usul-al-fiqh-ayat-wa-ahadith-al-ahkam
  name:
    ar: أصول الفقه آيات وأحاديث الأحكام من أمالي الأستاذ الإمام
    en: Usul al-Fiqh Ayat wa-Ahadith al-Ahkam
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 20979
      editor: محمد الحسن فضلاء
      publisher: دار البعث
      place: قسنطينة
      year: 1405/1985
  review:
    status: model-labelled

- id: al-aqaid-al-islamiyya-ibn-badis
  name:
    ar: العقائد الإسلامية
    en: al-Aqa'id al-Islamiyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 9092
      publisher: مكتبة الشركة الجزائرية
      place: الجزائر
      volumes: 1
  review:
    status: model-labelled

- id: jaridat-al-sharia
  name:
    ar: جريدة الشريعة النبوية المحمدية
    en: Jaridat al-Shari'a
  role: editor
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 4315
  review:
    status: model-labelled

- id: mabadi-al-usul
  name:
    ar: مبادئ الأصول
    en: Mabadi al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 9109
      editor: عمار الطالبي
      publisher: الشركة الوطنية للكتاب
      year: 1988 CE
  review:
    status: model-labelled

- id: majalis-al-tadhkir-min-hadith-al-bashir-al-nadhir
  name:
    ar: مجالس التذكير من حديث البشير النذير
    en: Majalis al-Tadhkir min Hadith al-Bashir al-Nadhir
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 34886
      publisher: وزارة الشؤون الدينية
      year: 1403/1983
  review:
    status: model-labelled
