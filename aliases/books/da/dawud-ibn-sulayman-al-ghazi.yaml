- id: musnad-al-rida
  name:
    ar: مسند الرضا
    en: Musnad al-Rida
    translit: Musnad al-Riḍā
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: openiti
      at: 0203IbnSulaymanGhazi.MusnadRida
      for:
        - name
        - author
  review:
    status: model-labelled
