- id: tabsir-al-rahman-wa-taysir-al-mannan
  name:
    ar: تبصير الرحمن وتيسير المنان
    en: Tabsir al-Rahman wa-Taysir al-Mannan
    translit: Tabṣīr al-Raḥmān wa-taysīr al-Mannān
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/730
      for:
        - name
        - author
    - work: kahhala
      at: 7/9
      for:
        - name
        - author
    - work: fihrist
      at: work_4920
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zawarif-fi-sharh-awarif-al-maarif
  name:
    ar: الزوارف في شرح عوارف المعارف
    en: al-Zawarif fi Sharh Awarif al-Ma'arif
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - awarif-al-maarif
  sources:
    - work: kahhala
      at: 7/9
      for:
        - name
        - author
    - work: hadiyya
      at: 1/730
      for:
        - name
        - author
    - work: idah
      at: 1/614
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adillat-al-tawhid-ali-al-mahaimi
  name:
    ar: أدلة التوحيد لعلي المهائمي
    en: Adillat al-Tawhid li-Ali al-Maha'imi
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/730
      for:
        - name
        - author
    - work: idah
      at: 1/52
      for:
        - name
        - author
  review:
    status: model-labelled
