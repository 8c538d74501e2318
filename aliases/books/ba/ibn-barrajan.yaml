- id: al-irshad-fi-tafsir-al-quran-ibn-barrajan
  name:
    ar: الإرشاد في تفسير القرآن لابن برجان
    en: al-Irshad fi Tafsir al-Qur'an li-Ibn Barrajan
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kahhala
      at: 5/226
      for:
        - name
        - author
    - work: hadiyya
      at: 1/570
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-asma-allah-al-husna-ibn-barrajan
  name:
    ar: شرح أسماء الله الحسنى لابن برجان
    en: Sharh Asma Allah al-Husna li-Ibn Barrajan
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kahhala
      at: 5/226
      for:
        - name
        - author
    - work: hadiyya
      at: 1/570
      for:
        - name
        - author
  review:
    status: model-labelled
