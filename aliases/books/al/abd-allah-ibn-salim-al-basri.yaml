- id: al-imdad-bi-marifat-uluw-al-isnad
  name:
    ar: الإمداد بمعرفة علو الإسناد
    en: al-Imdad bi-Ma'rifat Uluw al-Isnad
    translit: al-Imdād bi-maʻrifat ʻulūw al-isnād
  genres:
    - bibliography
    - hadith-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 6/56
      for:
        - name
        - author
    - work: fihrist
      at: work_1923
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khatm-jami-al-tirmidhi
  name:
    ar: ختم جامع الترمذي
    en: Khatm Jami al-Tirmidhi
    translit: Khatm Jāmiʻ al-Tirmidhī
  genres:
    - hadith-commentary
  prominence: 1
  ids:
    openiti: 1134IbnSalimBasri.KhatmJamicTirmidhi
  sources:
    - work: openiti
      at: 1134IbnSalimBasri.KhatmJamicTirmidhi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-diya-al-sari-ala-sahih-al-bukhari
  name:
    ar: الضياء الساري على صحيح البخاري
    en: al-Diya al-Sari ala Sahih al-Bukhari
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: kahhala
      at: 6/56
      for:
        - name
        - author
    - work: hadiyya
      at: 1/480
      for:
        - name
        - author
    - work: idah
      at: 2/75
      for:
        - author
      says:
        name: الضياء السارى شرح صحيح البخارى
  review:
    status: model-labelled
