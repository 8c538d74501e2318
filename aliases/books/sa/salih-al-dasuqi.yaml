- id: kashf-al-ghumma-fi-al-radd-ala-man-harrama-al-tahalil-ala-al-umma
  name:
    ar: كشف الغمة في الرد على من حرم التهاليل على الأمة
    en: Kashf al-Ghumma fi al-Radd ala man Harrama al-Tahalil ala al-Umma
    translit: Kashf al-ghummah fī al-radd ʻalá man ḥarrama al-tahālīl ʻalá al-ummah
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 5/12
      for:
        - name
        - author
  review:
    status: model-labelled
