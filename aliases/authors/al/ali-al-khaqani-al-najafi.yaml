id: ali-al-khaqani-al-najafi
name:
  ar: علي الخاقاني النجفي
  en: Ali al-Khaqani al-Najafi
  translit: ʻAlī al-Khāqānī al-Najafī
died: 1334
prominence: 1
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - علي بن حسين بن عباس
  kunya:
    - أبو الحسن
ids:
  openiti: 1334CaliKhaqani
sources:
  - work: openiti
    at: 1334CaliKhaqani
    for:
      - name
      - died
review:
  status: model-labelled
