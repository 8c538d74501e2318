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
        - author
    - work: tdv
      at: ibn-miksem-el-attar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mudhakkar-wa-l-muannath-ibn-miqsam-al-attar
  name:
    ar: المذكر والمؤنث لابن مقسم العطار
    en: al-Mudhakkar wa-l-Mu'annath li-Ibn Miqsam al-Attar
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 9/227
      for:
        - name
        - author
    - work: hadiyya
      at: 2/48
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-sudur-ibn-miqsam-al-attar
  name:
    ar: شفاء الصدور لابن مقسم العطار
    en: Shifa al-Sudur li-Ibn Miqsam al-Attar
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 9/227
      for:
        - name
        - author
    - work: hadiyya
      at: 2/48
      for:
        - name
        - author
    - work: idah
      at: 2/50
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lataif-fi-jam-hija-al-masahif
  name:
    ar: اللطائف في جمع هجاء المصاحف
    en: al-Lata'if fi Jam Hija al-Masahif
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/48
      for:
        - author
      says:
        name: اللطائف في جمع همزة المصاحف
    - work: kashf
      at: 2/1553
      for:
        - author
      says:
        name: اللطائف في جمع همز المصاحف
  review:
    status: model-labelled

- id: al-madkhal-ila-ilm-al-shir
  name:
    ar: المدخل إلى علم الشعر
    en: al-Madkhal ila Ilm al-Shi'r
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/48
      for:
        - name
        - author
    - work: kashf
      at: 2/1642
      for:
        - name
        - author
  review:
    status: model-labelled
