id: ahmad-al-khalluf
name:
  ar: أحمد الخلوف
  en: Ahmad al-Khalluf
  translit: Aḥmad al-Khallūf
born: 829
died: 899
prominence: 2
school: maliki
fields:
  - poet
regions:
  - ifriqiya
aliases:
  full:
    - أحمد بن محمد بن عبد الرحمن
  nisba:
    - الحميري
    - القسنطيني
    - التونسي
sources:
  - work: kahhala
    at: 2/118
    for:
      - name
      - born
      - died
review:
  status: model-labelled
