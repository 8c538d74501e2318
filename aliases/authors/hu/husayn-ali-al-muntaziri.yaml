id: husayn-ali-al-muntaziri
name:
  ar: حسين علي المنتظري
  en: Husayn Ali al-Muntaziri
died: 1431
prominence: 2
school: jafari
tradition: twelver
regions:
  - iran
aliases:
  regional:
    - Hossein-Ali Montazeri
review:
  status: model-labelled
