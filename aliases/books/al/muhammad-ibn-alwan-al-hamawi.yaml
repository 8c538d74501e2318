- id: tuhfat-al-habib
  name:
    ar: تحفة الحبيب فيما يبهجه من رياض الشهود والتقريب
    en: Tuhfat al-Habib fima Yubhijuhu min Riyad al-Shuhud wa-l-Taqrib
    translit: Tuḥfat al-ḥabīb fīmā yubhijuhu min riyāḍ al-shuhūd wa-al-taqrīb
  genres:
    - sufism
  prominence: 1
  ids:
    openiti: 0954MuhammadIbnCaliIbnCatiyya.TuhfatHabib
  sources:
    - work: kashf
      at: 1/365
      for:
        - name
        - author
    - work: hadiyya
      at: 2/241
      for:
        - author
    - work: kahhala
      at: 11/28
      for:
        - name
        - author
    - work: fihrist
      at: work_7681
      for:
        - name
        - author
    - work: openiti
      at: 0954MuhammadIbnCaliIbnCatiyya.TuhfatHabib
      for:
        - name
        - author
  review:
    status: model-labelled
