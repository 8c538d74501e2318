- id: al-risala-al-dhahabiyya
  name:
    ar: الرسالة الذهبية
    en: al-Risala al-Dhahabiyya
  attribution: disputed
  attribution_note: Its ascription to the Imam is debated.
  genres:
    - medicine
  prominence: 2
  aliases:
    popular-name:
      - طب الإمام الرضا
    english-gloss:
      - The Golden Treatise
      - The Golden Dissertation
  sources:
    - work: kahhala
      at: 7/250
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fiqh-al-rida
  name:
    ar: فقه الرضا
    en: Fiqh al-Rida
  attribution: disputed
  attribution_note: Twelver scholars differ over who wrote it.
  genres:
    - jafari-fiqh
  prominence: 2
  aliases:
    popular-name:
      - الفقه الرضوي
  review:
    status: model-labelled

- id: sahifat-al-rida
  name:
    ar: صحيفة الرضا
    en: Sahifat al-Rida
    translit: Ṣaḥīfat al-Riḍā
  attribution: disputed
  attribution_note: It is transmitted in his name, and scholars differ over its authenticity.
  genres:
    - hadith-collections
  prominence: 2
  ids:
    openiti: 0203CaliRida.Sahifa
  sources:
    - work: openiti
      at: 0203CaliRida.Sahifa
      for:
        - name
        - author
  review:
    status: model-labelled
