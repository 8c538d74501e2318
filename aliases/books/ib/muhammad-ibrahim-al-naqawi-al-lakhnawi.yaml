- id: al-yawaqit-wa-al-durar-fi-ahkam-al-tamathil-wa-al-suwar
  name:
    ar: اليواقيت والدرر في أحكام التماثيل والصور
    en: al-Yawaqit wa-l-Durar fi Ahkam al-Tamathil wa-l-Suwar
    translit: al-Yawāqīt wa-al-durar fī aḥkām al-tamāthīl wa-al-ṣuwar
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 1/89
      for:
        - name
        - author
  review:
    status: model-labelled
