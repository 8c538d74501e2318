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
  - work: kahhala
    at: 2/16
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/176
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
