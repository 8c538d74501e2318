- id: al-tabsira-li-abi-bakr-al-baydawi
  name:
    ar: التبصرة لأبي بكر البيضاوي
    en: al-Tabsira li-Abi Bakr al-Baydawi
    translit: al-Tabṣirah li-Abī Bakr al-Bayḍāwī
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/73
      for:
        - name
        - author
    - work: kahhala
      at: 8/273
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-adilla-fi-talil-masail-al-tabsira
  name:
    ar: الأدلة في تعليل مسائل التبصرة
    en: al-Adilla fi Ta'lil Masa'il al-Tabsira
    translit: al-Adillah fī taʻlīl masāʼil al-Tabṣirah
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-tabsira-li-abi-bakr-al-baydawi
  sources:
    - work: hadiyya
      at: 2/73
      for:
        - name
        - author
    - work: kahhala
      at: 8/273
      for:
        - name
        - author
  review:
    status: model-labelled
