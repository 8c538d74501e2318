id: amin-ahmad-al-razi
name:
  ar: أمين أحمد الرازي
  en: Amin Ahmad al-Razi
died: after 1002
prominence: 2
regions:
  - iran
ids:
  viaf: "232008283"
  tdv: emin-i-ahmed-i-razi
sources:
  - work: tdv
    at: emin-i-ahmed-i-razi
    for:
      - name
review:
  status: model-labelled
