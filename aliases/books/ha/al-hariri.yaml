- id: maqamat-al-hariri
  name:
    ar: مقامات الحريري
    en: Maqamat al-Hariri
    translit: Maqāmāt al-Ḥarīrī
  genres:
    - literature
  prominence: 4
  aliases:
    short-title:
      - المقامات
    popular-name:
      - المقامات الحريرية
    english-title:
      - The Assemblies of al-Hariri
      - Impostures
    english-gloss:
      - The Sessions of al-Hariri
  translations:
    - language: fr
      title: Les Séances de Hariri
    - language: de
      title: Die Verwandlungen des Abu Seid von Serug
    - language: ru
      title: Макамы
  editions:
    - shamela: 26585
      publisher: مطبعة المعارف
  ids:
    openiti: 0516IbnCaliHariri.Maqamat
  review:
    status: model-labelled

- id: mulhat-al-irab
  name:
    ar: ملحة الإعراب
    en: Mulhat al-I'rab
    translit: Mulḥat al-iʻrāb
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 7840
      publisher: دار السلام
  ids:
    openiti: 0516IbnCaliHariri.MulhatIcrab
  review:
    status: model-labelled

- id: durrat-al-ghawwas
  name:
    ar: درة الغواص في أوهام الخواص
    en: Durrat al-Ghawwas
    translit: Durrat al-ghawwāṣ fī awhām al-khawāṣṣ
  genres:
    - philology
  prominence: 3
  aliases:
    short-title:
      - درة الغواص
    english-gloss:
      - The Pearl of the Diver
      - The Diver's Pearl
  editions:
    - shamela: 6920
      editor: عرفات مطرجي
      publisher: مؤسسة الكتب الثقافية
  ids:
    openiti: 0516IbnCaliHariri.DurratGhawwas
  review:
    status: model-labelled
