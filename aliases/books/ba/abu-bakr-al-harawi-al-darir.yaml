- id: al-tadhkira-fi-al-qiraat-al-thaman-li-abi-bakr-al-harawi-al-darir
  name:
    ar: التذكرة في القراءات الثمان لأبي بكر الهروي الضرير
    en: al-Tadhkira fi al-Qira'at al-Thaman li-Abi Bakr al-Harawi al-Darir
    translit: al-Tadhkirah fī al-qirāʼāt al-thamān li-Abī Bakr al-Harawī al-Ḍarīr
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/81
      for:
        - name
        - author
    - work: idah
      at: 1/276
      for:
        - name
        - author
    - work: kahhala
      at: 2/136
      for:
        - name
        - author
  review:
    status: model-labelled
