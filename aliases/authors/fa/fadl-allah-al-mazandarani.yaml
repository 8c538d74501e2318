id: fadl-allah-al-mazandarani
name:
  ar: فضل الله المازندراني
  en: Fadl Allah al-Mazandarani
died: 1345
prominence: 1
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  nisba:
    - المازندراني
    - الحائري
sources:
  - work: kahhala
    at: 8/76
    for:
      - name
      - died
review:
  status: model-labelled
