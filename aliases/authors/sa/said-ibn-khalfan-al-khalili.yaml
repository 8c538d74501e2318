id: said-ibn-khalfan-al-khalili
name:
  ar: سعيد بن خلفان الخليلي
  en: Sa'id ibn Khalfan al-Khalili
died: 1287
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - oman
ids:
  openiti: 1287SacidIbnKhalfanKhalili
review:
  status: model-labelled
