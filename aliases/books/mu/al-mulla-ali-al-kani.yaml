- id: tawdih-al-maqal
  name:
    ar: توضيح المقال في علم الرجال
    en: Tawdih al-Maqal fi Ilm al-Rijal
    translit: Tawḍīḥ al-maqāl fī ʻilm al-rijāl
  genres:
    - hadith-sciences
  prominence: 1
  ids:
    openiti: 1306MullaCaliKanni.TawdihMaqal
  sources:
    - work: openiti
      at: 1306MullaCaliKanni.TawdihMaqal
      for:
        - name
        - author
  review:
    status: model-labelled
