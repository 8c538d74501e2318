- id: uyun-al-akhbar
  name:
    ar: عيون الأخبار
    en: Uyun al-Akhbar
  genres:
    - literature
  prominence: 4
  editions:
    - shamela: 23790
  review:
    status: model-labelled

- id: adab-al-katib
  name:
    ar: أدب الكاتب
    en: Adab al-Katib
  genres:
    - literature
    - philology
  prominence: 4
  aliases:
    english-gloss:
      - The Secretary's Handbook
  editions:
    - shamela: 26349
  review:
    status: model-labelled

- id: al-shir-wa-al-shuara
  name:
    ar: الشعر والشعراء
    en: al-Shi'r wa al-Shu'ara
  genres:
    - literature
    - biography
  prominence: 4
  aliases:
    english-gloss:
      - Poetry and Poets
  editions:
    - shamela: 23785
  review:
    status: model-labelled

- id: tawil-mukhtalif-al-hadith
  name:
    ar: تأويل مختلف الحديث
    en: Ta'wil Mukhtalif al-Hadith
  genres:
    - hadith-sciences
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - مختلف الحديث
  editions:
    - shamela: 7292
  review:
    status: model-labelled

- id: tawil-mushkil-al-quran
  name:
    ar: تأويل مشكل القرآن
    en: Ta'wil Mushkil al-Qur'an
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    short-title:
      - مشكل القرآن
  editions:
    - shamela: 23596
  review:
    status: model-labelled

- id: al-maarif
  name:
    ar: المعارف
    en: al-Ma'arif
  genres:
    - history
  prominence: 3
  editions:
    - shamela: 12129
  review:
    status: model-labelled

- id: gharib-al-quran-ibn-qutayba
  name:
    ar: غريب القرآن
    en: Gharib al-Qur'an
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    full-title:
      - تفسير غريب القرآن
  editions:
    - shamela: 3259
      editor: السيد أحمد صقر
      canonical: true
      reason: Saqr's critical edition, which is usually cited.
    - shamela: 23621
      editor: سعيد اللحام
  review:
    status: model-labelled

- id: gharib-al-hadith-ibn-qutayba
  name:
    ar: غريب الحديث
    en: Gharib al-Hadith
  genres:
    - dictionaries
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 7012
  review:
    status: model-labelled

- id: al-maani-al-kabir
  name:
    ar: المعاني الكبير في أبيات المعاني
    en: al-Ma'ani al-Kabir
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - المعاني الكبير
  editions:
    - shamela: 25837
  review:
    status: model-labelled

- id: al-imama-wa-al-siyasa
  name:
    ar: الإمامة والسياسة
    en: al-Imama wa al-Siyasa
  genres:
    - history
  prominence: 3
  note: Circulates under Ibn Qutayba's name; the attribution is generally rejected.
  review:
    status: model-labelled
