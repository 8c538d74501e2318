- id: anwar-al-darari
  name:
    ar: أنوار الدراري في مكررات البخاري
    en: Anwar al-Darari fi Mukarrarat al-Bukhari
    translit: Anwār al-darārī fī mukarrarāt al-Bukhārī
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/192
      for:
        - name
        - author
    - work: idah
      at: 1/143
      for:
        - name
        - author
    - work: kahhala
      at: 8/317
      for:
        - name
        - author
    - work: tdv
      at: ibn-merzuk-el-hafid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ightinam-al-fursa
  name:
    ar: اغتنام الفرصة في محادثة عالم قفصة
    en: Ightinam al-Fursa fi Muhadathat Alim Qafsa
    translit: Ightinām al-furṣah fī muḥādathat ʻālim Qafṣah
  genres:
    - fatwas
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/192
      for:
        - name
        - author
    - work: idah
      at: 1/106
      for:
        - name
        - author
    - work: tdv
      at: ibn-merzuk-el-hafid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-arib-fi-sharh-al-tahdhib
  name:
    ar: روضة الأريب في شرح التهذيب
    en: Rawdat al-Arib fi Sharh al-Tahdhib
  genres:
    - maliki-fiqh
  prominence: 1
  relations:
    commentary-on:
      - tahdhib-al-mudawwana
  sources:
    - work: kahhala
      at: 8/317
      for:
        - name
        - author
    - work: hadiyya
      at: 2/192
      for:
        - name
        - author
    - work: idah
      at: 1/592
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manza-al-nabil-fi-sharh-mukhtasar-khalil
  name:
    ar: المنزع النبيل في شرح مختصر خليل
    en: al-Manza al-Nabil fi Sharh Mukhtasar Khalil
  genres:
    - maliki-fiqh
  prominence: 1
  relations:
    commentary-on:
      - mukhtasar-khalil
  sources:
    - work: hadiyya
      at: 2/192
      for:
        - name
        - author
    - work: tdv
      at: ibn-merzuk-el-hafid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nur-al-yaqin-fi-sharh-hadith-awliya-allah-al-muttaqin
  name:
    ar: نور اليقين في شرح حديث أولياء الله المتقين
    en: Nur al-Yaqin fi Sharh Hadith Awliya Allah al-Muttaqin
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/192
      for:
        - name
        - author
    - work: kashf
      at: 2/1984
      for:
        - name
        - author
  review:
    status: model-labelled
