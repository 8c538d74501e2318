id: ahmad-qudsi-al-qadin-khani
name:
  ar: أحمد قدسي القادين خاني
  en: Ahmad Qudsi al-Qadin Khani
  translit: Aḥmad Qudsī al-Qādīn Khānī
died: 1306
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - أحمد بن مصطفى
sources:
  - work: kahhala
    at: 2/51
    for:
      - name
      - died
  - work: kahhala
    at: 2/179
    for:
      - name
      - died
  - work: hadiyya
    at: 1/193
    for:
      - name
      - died
review:
  status: model-labelled
