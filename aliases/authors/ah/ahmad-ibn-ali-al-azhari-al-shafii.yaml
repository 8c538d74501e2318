id: ahmad-ibn-ali-al-azhari-al-shafii
name:
  ar: أحمد بن علي الأزهري الشافعي
  en: Ahmad ibn Ali al-Azhari al-Shafi'i
died: 1179
prominence: 1
school: shafii
ids:
  shamela: 2802
  openiti: 1179AhmadShafici
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
