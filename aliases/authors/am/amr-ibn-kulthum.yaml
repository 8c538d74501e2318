id: amr-ibn-kulthum
name:
  ar: عمرو بن كلثوم
  en: Amr ibn Kulthum
  translit: ʻAmr ibn Kulthūm
died: about 40 BH
prominence: 3
fields:
  - poet
regions:
  - jazira
aliases:
  full:
    - عمرو بن كلثوم بن مالك
  nisba:
    - التغلبي
ids:
  tdv: amr-b-kulsum
sources:
  - work: kahhala
    at: 8/11
    for:
      - name
      - died
  - work: hadiyya
    at: 1/802
    for:
      - name
  - work: tdv
    at: amr-b-kulsum
    for:
      - name
review:
  status: model-labelled
