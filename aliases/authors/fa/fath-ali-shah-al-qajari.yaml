id: fath-ali-shah-al-qajari
name:
  ar: فتح علي شاه القاجاري
  en: Fath Ali Shah al-Qajari
  translit: Fatḥ ʻAlī Shāh al-Qājārī
died: 1250
prominence: 2
fields:
  - statesman
  - poet
regions:
  - iran
sources:
  - work: hadiyya
    at: 1/815
    for:
      - name
      - died
  - work: fihrist
    at: person_51026511
    for:
      - name
review:
  status: model-labelled
