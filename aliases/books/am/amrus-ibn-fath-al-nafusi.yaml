- id: usul-al-daynuna-al-safiya
  name:
    ar: أصول الدينونة الصافية
    en: Usul al-Daynuna al-Safiya
    translit: Uṣūl al-daynūnah al-ṣāfiyah
  genres:
    - ibadi-fiqh
  prominence: 1
  ids:
    openiti: 0283CamrusIbnFath.UsulDaynunaSafiya
  sources:
    - work: openiti
      at: 0283CamrusIbnFath.UsulDaynunaSafiya
      for:
        - name
        - author
  review:
    status: model-labelled
