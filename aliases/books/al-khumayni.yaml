- id: tahrir-al-wasila
  name:
    ar: تحرير الوسيلة
    en: Tahrir al-Wasila
  genres:
    - jafari-fiqh
  prominence: 3
  review:
    status: model-labelled

- id: al-hukuma-al-islamiyya
  name:
    ar: الحكومة الإسلامية
    en: al-Hukuma al-Islamiyya
  genres:
    - governance
  prominence: 3
  aliases:
    popular-name:
      - ولاية الفقيه
    english-title:
      - Islamic Government
  review:
    status: model-labelled
