- id: hashiya-ala-al-fawaid-al-diyaiyya-li-muharram-al-zili
  name:
    ar: حاشية على الفوائد الضيائية لمحرم الزيلي
    en: Hashiya ala al-Fawa'id al-Diya'iyya li-Muharram al-Zili
    translit: Ḥāshiyah ʻalá al-Fawāʼid al-Ḍiyāʼīyah li-Muḥarram al-Zīlī
  genres:
    - grammar
  prominence: 2
  relations:
    gloss-on:
      - al-fawaid-al-diyaiyya
  sources:
    - work: tdv
      at: zileli-muharrem-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadiyyat-al-suluk
  name:
    ar: هدية الصعلوك في شرح تحفة الملوك
    en: Hadiyyat al-Su'luk fi Sharh Tuhfat al-Muluk
    translit: Hadīyat al-ṣuʻlūk fī sharḥ Tuḥfat al-mulūk
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - tuhfat-al-muluk
  sources:
    - work: tdv
      at: zileli-muharrem-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
