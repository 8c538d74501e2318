id: nusrat-amin
name:
  ar: نصرت أمين
  en: Nusrat Amin
died: 1403
prominence: 2
school: jafari
tradition: twelver
regions:
  - iran
aliases:
  known-as:
    - بانو أمين
review:
  status: model-labelled
