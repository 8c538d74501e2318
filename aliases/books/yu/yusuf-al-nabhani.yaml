- id: wasail-al-wusul
  name:
    ar: وسائل الوصول إلى شمائل الرسول
    en: Wasa'il al-Wusul
  genres:
    - sira
  prominence: 2
  aliases:
    short-title:
      - وسائل الوصول
  editions:
    - shamela: 23694
      publisher: دار المنهاج
      place: جدة
      year: 1425/2004
  review:
    status: model-labelled

- id: jami-karamat-al-awliya
  name:
    ar: جامع كرامات الأولياء
    en: Jami Karamat al-Awliya
    translit: Jāmiʻ karāmāt al-awliyāʼ
  genres:
    - sufism
    - biography
  prominence: 3
  aliases:
    english-gloss:
      - Compendium of the Miracles of the Saints
  sources:
    - work: kahhala
      at: 13/275
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fath-al-kabir
  name:
    ar: الفتح الكبير في ضم الزيادة إلى الجامع الصغير
    en: al-Fath al-Kabir
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 1975
      editor: يوسف النبهاني
      publisher: دار الفكر
      place: بيروت
      year: 1423/2003
      volumes: 3
  disagreements:
    - about: author
      shamela: 1975
      reason: The catalogue files it under Jalal al-Din al-Suyuti, but it is the work of Yusuf al-Nabhani.
  review:
    status: model-labelled

- id: al-asalib-al-badia
  name:
    ar: الأساليب البديعة في فضل الصحابة وإقناع الشيعة
    en: al-Asalib al-Badi'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36070
      publisher: المطبعة الميمنية
  review:
    status: model-labelled

- id: khulasat-al-kalam-fi-tarjih-din-al-islam
  name:
    ar: خلاصة الكلام في ترجيح دين الإسلام
    en: Khulasat al-Kalam fi Tarjih Din al-Islam
    translit: Khulāṣat al-kalām fī tarjīḥ dīn al-Islām
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: nebhani-yusuf-b-ismail
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hujjat-allah-ala-al-alamin-fi-mujizat-sayyid-al-mursalin
  name:
    ar: حجة الله على العالمين في معجزات سيد المرسلين
    en: Hujjat Allah ala al-Alamin fi Mu'jizat Sayyid al-Mursalin
  genres:
    - sira
  prominence: 2
  sources:
    - work: kahhala
      at: 13/275
      for:
        - name
        - author
    - work: idah
      at: 1/393
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-anwar-al-muhammadiyya
  name:
    ar: الأنوار المحمدية من المواهب اللدنية
    en: al-Anwar al-Muhammadiyya min al-Mawahib al-Laduniyya
  genres:
    - sira
  prominence: 2
  relations:
    abridgement-of:
      - al-mawahib-al-laduniyya
  sources:
    - work: kahhala
      at: 13/275
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-muslim-yusuf-al-nabhani
  name:
    ar: إتحاف المسلم ليوسف النبهاني
    en: Ithaf al-Muslim li-Yusuf al-Nabhani
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 13/275
      for:
        - name
        - author
  review:
    status: model-labelled
