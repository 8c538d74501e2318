id: arifi-al-harawi
name:
  ar: عارفي الهروي
  en: Arifi al-Harawi
  translit: ʻĀrifī al-Harawī
died: about 853
prominence: 2
fields:
  - poet
regions:
  - khurasan
sources:
  - work: fihrist
    at: person_15648901
    for:
      - name
review:
  status: model-labelled
