- id: al-jami-al-sahih-li-al-sunan-wa-al-masanid
  name:
    ar: الجامع الصحيح للسنن والمسانيد
    en: al-Jami al-Sahih li-l-Sunan wa-l-Masanid
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 13251
      year: 2014 CE
      volumes: 38
  review:
    status: model-labelled

- id: al-musnad-al-mawdui-al-jami-li-al-kutub-al-ashara
  name:
    ar: المسند الموضوعي الجامع للكتب العشرة
    en: al-Musnad al-Mawdu'i al-Jami li-l-Kutub al-Ashara
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 13285
      year: 2013 CE
      volumes: 22
  review:
    status: model-labelled
