- id: al-muhadhdhab-fi-al-qiraat-al-ashr-li-abi-mansur-al-khayyat
  name:
    ar: المهذب في القراءات العشر لأبي منصور الخياط
    en: al-Muhadhdhab fi al-Qira'at al-Ashr li-Abi Mansur al-Khayyat
    translit: al-Muhadhdhab fī al-qirāʼāt al-ʻashr li-Abī Manṣūr al-Khayyāṭ
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1913
      for:
        - name
        - author
    - work: hadiyya
      at: 2/78
      for:
        - name
        - author
    - work: kahhala
      at: 8/297
      for:
        - name
        - author
  review:
    status: model-labelled
