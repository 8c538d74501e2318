- id: mirat-al-jinan
  name:
    ar: مرآة الجنان وعبرة اليقظان
    en: Mir'at al-Jinan
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - مرآة الجنان
  editions:
    - shamela: 9091
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417/1997
  ids:
    openiti: 0768Yafici.MiratJinan
  sources:
    - work: kahhala
      at: 6/34
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawd-al-rayahin
  name:
    ar: روض الرياحين في حكايات الصالحين
    en: Rawd al-Rayahin
    translit: Rawḍ al-rayāḥīn fī ḥikāyāt al-ṣāliḥīn
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - روض الرياحين
    english-gloss:
      - The Garden of Sweet Basil
  ids:
    openiti: 0768Yafici.RawdRayahin
  sources:
    - work: kashf
      at: 1/918
      for:
        - name
        - author
    - work: hadiyya
      at: 1/466
      for:
        - name
        - author
    - work: kahhala
      at: 6/34
      for:
        - name
        - author
    - work: fihrist
      at: work_7725
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marham-al-ilal-al-mudila
  name:
    ar: مرهم العلل المعضلة في الرد على أئمة المعتزلة
    en: Marham al-Ilal al-Mu'dila
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 6555
      editor: محمود محمد محمود حسن نصار
      publisher: دار الجيل
      place: بيروت
      year: 1412/1992
  ids:
    openiti: 0768Yafici.MarhamCilalMucdila
  sources:
    - work: kashf
      at: 2/1659
      for:
        - author
  review:
    status: model-labelled

- id: khulasat-al-mafakhir
  name:
    ar: خلاصة المفاخر في مناقب الشيخ عبد القادر
    en: Khulasat al-Mafakhir fi Manaqib al-Shaykh Abd al-Qadir
    translit: Khulāṣat al-mafākhir fī manāqib al-Shaykh ʻAbd al-Qādir
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 1/719
      for:
        - author
      says:
        name: خلاصة المفاخر في أخبار الشيخ عبد القادر
    - work: hadiyya
      at: 1/465
      for:
        - name
        - author
    - work: tdv
      at: yafii
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-irshad-wa-al-tatriz
  name:
    ar: الإرشاد والتطريز في فضل ذكر الله وتلاوة كتابه العزيز
    en: al-Irshad wa-l-Tatriz fi Fadl Dhikr Allah wa-Tilawat Kitabihi al-Aziz
    translit: al-Irshād wa-al-taṭrīz fī faḍl dhikr Allāh wa-tilāwat kitābihi al-ʻazīz
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/68
      for:
        - name
        - author
    - work: kahhala
      at: 6/34
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashr-al-mahasin-al-ghaliya
  name:
    ar: نشر المحاسن الغالية
    en: Nashr al-Mahasin al-Ghaliya
    translit: Nashr al-maḥāsin al-ghāliyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1953
      for:
        - name
        - author
    - work: hadiyya
      at: 1/466
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-mustahsana
  name:
    ar: الدرة المستحسنة في تكرير العمرة في السنة
    en: al-Durra al-Mustahsana fi Takrir al-Umra fi al-Sana
    translit: al-Durrah al-mustaḥsanah fī takrīr al-ʻumrah fī al-sanah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/743
      for:
        - name
        - author
    - work: hadiyya
      at: 1/466
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-nazim-fi-khawass-al-quran-al-azim
  name:
    ar: الدر النظيم في خواص القرآن العظيم
    en: al-Durr al-Nazim fi Khawass al-Qur'an al-Azim
    translit: al-Durr al-naẓīm fī khawāṣṣ al-Qurʼān al-ʻaẓīm
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: tdv
      at: yafii
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-fi-madh-sayyid-al-bashar-wa-l-ghurar-fi-al-waz-wa-l-ibar
  name:
    ar: الدرر في مدح سيد البشر والغرر في الوعظ والعبر
    en: al-Durar fi Madh Sayyid al-Bashar wa-l-Ghurar fi al-Wa'z wa-l-Ibar
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/466
      for:
        - name
        - author
    - work: kashf
      at: 1/751
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashr-al-rayhan
  name:
    ar: نشر الريحان في فضل المتحابين في الله من الإخوان
    en: Nashr al-Rayhan fi Fadl al-Mutahabbin fi Allah min al-Ikhwan
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/466
      for:
        - name
        - author
    - work: kashf
      at: 2/1952
      for:
        - name
        - author
  review:
    status: model-labelled

- id: atraf-al-tawarikh
  name:
    ar: أطراف التواريخ
    en: Atraf al-Tawarikh
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/465
      for:
        - name
        - author
    - work: kashf
      at: 1/117
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-anwar-al-laiha-fi-asrar-al-fatiha
  name:
    ar: الأنوار اللائحة في أسرار الفاتحة
    en: al-Anwar al-La'iha fi Asrar al-Fatiha
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/465
      for:
        - name
        - author
    - work: idah
      at: 1/145
      for:
        - name
        - author
  review:
    status: model-labelled
