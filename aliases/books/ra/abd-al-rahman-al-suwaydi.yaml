- id: al-durra-al-saniyya-ala-sharh-al-hadramiyya
  name:
    ar: الدرة السنية على شرح الحضرمية
    en: al-Durra al-Saniyya ala Sharh al-Hadramiyya
    translit: al-Durrah al-sanīyah ʻalá Sharḥ al-Ḥaḍramīyah
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/556
      for:
        - name
        - author
    - work: idah
      at: 1/458
      for:
        - name
        - author
    - work: kahhala
      at: 5/149
      for:
        - name
        - author
    - work: tdv
      at: suveydi-abdurrahman-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hibat-al-mannan
  name:
    ar: هبة المنان في شرح كلمات الشيخ رسلان
    en: Hibat al-Mannan fi Sharh Kalimat al-Shaykh Raslan
    translit: Hibat al-Mannān fī sharḥ kalimāt al-Shaykh Raslān
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/556
      for:
        - name
        - author
    - work: idah
      at: 2/717
      for:
        - name
        - author
    - work: kahhala
      at: 5/149
      for:
        - name
        - author
    - work: tdv
      at: suveydi-abdurrahman-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled
