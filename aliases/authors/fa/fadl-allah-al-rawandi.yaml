id: fadl-allah-al-rawandi
name:
  ar: فضل الله الراوندي
  en: Fadl Allah al-Rawandi
  translit: Faḍl Allāh al-Rāwandī
died: about 570
prominence: 2
tradition: twelver
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - فضل الله بن علي بن عبيد الله
  kunya:
    - أبو الرضا
  laqab:
    - ضياء الدين
ids:
  openiti: 0571IbnCaliDiyaDinRawandi
sources:
  - work: kahhala
    at: 8/75
    for:
      - name
    says:
      died: 570
  - work: hadiyya
    at: 1/821
    for:
      - name
  - work: openiti
    at: 0571IbnCaliDiyaDinRawandi
    for:
      - name
review:
  status: model-labelled
