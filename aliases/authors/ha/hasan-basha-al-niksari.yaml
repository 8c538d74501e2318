id: hasan-basha-al-niksari
name:
  ar: حسن باشا النيكساري
  en: Hasan Basha al-Niksari
  translit: Ḥasan Bāshā al-Nīksārī
died: about 827
prominence: 2
fields:
  - grammarian
regions:
  - anatolia
aliases:
  regional:
    - Niksârî Hasan Paşa
ids:
  tdv: hasan-pasa-niksari
sources:
  - work: tdv
    at: hasan-pasa-niksari
    for:
      - name
review:
  status: model-labelled
