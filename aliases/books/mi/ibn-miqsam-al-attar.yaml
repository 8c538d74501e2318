- id: ahadith-al-attar-an-shuyukhihi
  name:
    ar: أحاديث العطار عن شيوخه
    en: Ahadith al-Attar an Shuyukhihi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 40
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
  sources:
    - work: shamela
      at: "40"
      for:
        - author
  review:
    status: model-labelled

- id: al-anwar-fi-tafsir-al-quran
  name:
    ar: الأنوار في تفسير القرآن
    en: al-Anwar fi Tafsir al-Qur'an
    translit: al-Anwār fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/196
      for:
        - name
        - author
    - work: hadiyya
      at: 2/48
      for:
        - name
        - author
    - work: kahhala
      at: 13/247
      for:
        - name
        - author
    - work: tdv
      at: ibn-miksem-el-attar
      for:
        - name
        - author
  review:
    status: model-labelled
