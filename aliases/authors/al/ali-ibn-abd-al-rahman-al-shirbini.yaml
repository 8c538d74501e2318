id: ali-ibn-abd-al-rahman-al-shirbini
name:
  ar: علي بن عبد الرحمن الشربيني
  en: Ali ibn Abd al-Rahman al-Shirbini
  translit: ʻAlī ibn ʻAbd al-Raḥmān al-Shirbīnī
died: after 1028
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  full:
    - علي بن عبد الرحمن
  kunya:
    - أبو الحسن
sources:
  - work: kahhala
    at: 7/120
    for:
      - name
    says:
      died: alive in 1028
  - work: hadiyya
    at: 1/754
    for:
      - name
    says:
      died: about 1030
review:
  status: model-labelled
