- id: shahnama
  name:
    ar: الشاهنامه
    en: Shahnama
    translit: al-Shāhnāmah
  language: fa
  genres:
    - poetry
  prominence: 5
  aliases:
    popular-name:
      - Shahnameh
      - Şehname
    english-title:
      - The Persian Book of Kings
      - The Epic of the Kings
    english-gloss:
      - The Book of Kings
  translations:
    - language: fr
      title: Le Livre des rois
    - language: de
      title: Das Buch der Könige
    - language: tr
      title: Şehnâme
    - language: ru
      title: Шахнаме
  editions:
    - editor: جلال خالقي مطلق
      publisher: Bibliotheca Persica
      place: New York
      volumes: 8
    - editor: Jules Mohl
      place: Paris
      year: 1838-1878 CE
      volumes: 7
  sources:
    - work: hadiyya
      at: 1/274
      for:
        - name
        - author
  review:
    status: model-labelled

- id: yusuf-va-zulaykha-li-al-firdawsi
  name:
    ar: يوسف وزليخا للفردوسي
    en: Yusuf va Zulaykha li-l-Firdawsi
    translit: Yūsuf va Zulaykhā lil-Firdawsī
  attribution: spurious
  attribution_note: Modern scholars hold it to be by a later poet.
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/274
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_20142
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
