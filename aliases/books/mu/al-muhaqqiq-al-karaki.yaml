- id: jami-al-maqasid
  name:
    ar: جامع المقاصد
    en: Jami al-Maqasid
    translit: Jāmiʻ al-maqāṣid
  genres:
    - jafari-fiqh
  prominence: 3
  relations:
    commentary-on:
      - qawaid-al-ahkam-al-hilli
  ids:
    openiti: 0940IbnHusaynMuhaqqiqThaniKaraki.JamicMaqasid
  sources:
    - work: kahhala
      at: 7/74
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qatiat-al-lajaj
  name:
    ar: قاطعة اللجاج في تحقيق حل الخراج
    en: Qati'at al-Lajaj fi Tahqiq Hill al-Kharaj
    translit: Qāṭiʻat al-lajāj fī taḥqīq ḥill al-kharāj
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/744
      for:
        - name
        - author
    - work: tdv
      at: kereki-muhakkik-i-sani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-jafariyya-li-al-karaki
  name:
    ar: الرسالة الجعفرية للكركي
    en: al-Risala al-Ja'fariyya li-l-Karaki
    translit: al-Risālah al-Jaʻfarīyah lil-Karakī
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/744
      for:
        - name
        - author
    - work: kahhala
      at: 7/74
      for:
        - name
        - author
    - work: tdv
      at: kereki-muhakkik-i-sani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: siyagh-al-uqud-wa-l-iqaat-al-muhaqqiq-al-karaki
  name:
    ar: صيغ العقود والإيقاعات للمحقق الكركي
    en: Siyagh al-Uqud wa-l-Iqa'at li-l-Muhaqqiq al-Karaki
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/74
      for:
        - name
        - author
  review:
    status: model-labelled
