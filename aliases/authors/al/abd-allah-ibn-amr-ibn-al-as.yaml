id: abd-allah-ibn-amr-ibn-al-as
name:
  ar: عبد الله بن عمرو بن العاص
  en: Abd Allah ibn Amr ibn al-As
  translit: ʻAbd Allāh ibn ʻAmr ibn al-ʻĀṣ
died: 65
prominence: 4
fields:
  - traditionist
regions:
  - hijaz
  - egypt
aliases:
  known-as:
    - عبد الله بن عمرو
  nisba:
    - السهمي
ids:
  tdv: abdullah-b-amr-b-as
sources:
  - work: taqrib
    at: "3499"
    for:
      - name
  - work: tdv
    at: abdullah-b-amr-b-as
    for:
      - name
      - died
review:
  status: model-labelled
