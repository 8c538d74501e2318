- id: bahjat-al-raghibin-bi-hawashi-rawdat-al-talibin
  name:
    ar: بهجة الراغبين بحواشي روضة الطالبين
    en: Bahjat al-Raghibin bi-Hawashi Rawdat al-Talibin
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    gloss-on:
      - rawdat-al-talibin
  sources:
    - work: kahhala
      at: 10/134
      for:
        - name
        - author
    - work: hadiyya
      at: 2/214
      for:
        - name
        - author
    - work: idah
      at: 1/200
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nukat-ala-al-minhaj-jalal-al-din-al-bakri
  name:
    ar: نكت على المنهاج لجلال الدين البكري
    en: Nukat ala al-Minhaj li-Jalal al-Din al-Bakri
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - minhaj-al-talibin
  sources:
    - work: kahhala
      at: 10/134
      for:
        - name
        - author
    - work: hadiyya
      at: 2/214
      for:
        - name
        - author
  review:
    status: model-labelled
