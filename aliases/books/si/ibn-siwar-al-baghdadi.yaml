- id: al-mustanir-fi-al-qiraat-al-ashr
  name:
    ar: المستنير في القراءات العشر
    en: al-Mustanir fi al-Qira'at al-Ashr
    translit: al-Mustanīr fī al-qirāʼāt al-ʻashr
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1675
      for:
        - name
        - author
    - work: hadiyya
      at: 1/81
      for:
        - name
        - author
    - work: kahhala
      at: 2/14
      for:
        - name
        - author
  review:
    status: model-labelled
