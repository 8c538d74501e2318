id: ashraf-al-mazandarani
name:
  ar: أشرف المازندراني
  en: Ashraf al-Mazandarani
died: 1116
prominence: 1
fields:
  - poet
regions:
  - iran
  - south-asia
aliases:
  known-as:
    - محمد سعيد أشرف
ids:
  tdv: esref-i-mazenderani
sources:
  - work: tdv
    at: esref-i-mazenderani
    for:
      - name
      - died
review:
  status: model-labelled
