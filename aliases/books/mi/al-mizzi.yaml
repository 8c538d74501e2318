- id: tahdhib-al-kamal
  name:
    ar: تهذيب الكمال في أسماء الرجال
    en: Tahdhib al-Kamal
    translit: Tahdhīb al-Kamāl fī asmāʼ al-rijāl
  genres:
    - biography
  prominence: 4
  aliases:
    short-title:
      - تهذيب الكمال
    english-gloss:
      - The Refinement of Perfection in the Names of Men
  editions:
    - shamela: 3722
  ids:
    openiti: 0742Mizzi.TahdhibKamal
  note: A much enlarged reworking of Abd al-Ghani al-Maqdisi's al-Kamal fi Asma al-Rijal.
  review:
    status: model-labelled

- id: tuhfat-al-ashraf
  name:
    ar: تحفة الأشراف بمعرفة الأطراف
    en: Tuhfat al-Ashraf
    translit: Tuḥfat al-ashrāf bi-maʻrifat al-aṭrāf
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - تحفة الأشراف
  editions:
    - shamela: 11385
      editor: عبد الصمد شرف الدين
  ids:
    openiti: 0742Mizzi.TuhfatAshraf
  review:
    status: model-labelled

- id: al-muntaqa-min-al-fawaid-al-hisan
  name:
    ar: المنتقى من الفوائد الحسان في الحديث
    en: al-Muntaqa min al-Fawa'id al-Hisan
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 12846
      publisher: مكتبة الغرباء الأثرية
  ids:
    openiti: 0742Mizzi.MuntaqaMinFawaid
  review:
    status: model-labelled

- id: tarjamat-maslama-ibn-mukhallad
  name:
    ar: ترجمة مسلمة بن مخلد
    en: Tarjamat Maslama ibn Mukhallad
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26893
      editor: نظام محمد صالح يعقوبي
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0742Mizzi.TarjamatMaslama
  review:
    status: model-labelled
